# What older releases do not have yet. These results are `skipped` there, and must pass on later releases.
api-added-later:
  severity: absent
  reason: This release does not have the API yet.
  check: [missing, raised, wrong-error]
  match: this Paddle has no|object has no attribute
  where:
    - {api: '*', paddle: <3.3}

keyword-added-later:
  severity: absent
  reason: This release does not take the argument yet.
  check: [raised, wrong-error]
  match: unexpected keyword argument|positional arguments? but \d+ (were|was) given
  where:
    - {api: '*', paddle: <3.3}

dtype-added-later:
  severity: absent
  reason: This release has no kernel for the dtype yet.
  check: [raised, gradient-raised, wrong-error]
  match: is not registered|[Tt]he data type of .* must be|There are no kernels|is not implemented for
  where:
    - {api: '*', paddle: <3.3}
