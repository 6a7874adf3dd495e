converted-function-cannot-create-a-parameter:
  severity: strict
  reason: A parameter that a converted function creates is never initialised, so running or saving it raises. Parameters
    are normally made in a constructor.
  check: raised
  match: Cannot find create_parameter|has no attribute 'get_tensor'
