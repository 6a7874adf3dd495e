concat-static-refuses-uint8:
  severity: raises
  reason: The static dtype check spells the documented uint8 as "unit8".
  check: raised
  match: '''unit8'''
  in_python: true
