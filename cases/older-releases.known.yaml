# What older releases lack across many APIs. `absent` results are `skipped` there, and must pass on later releases.
api-added-later:
  severity: absent
  reason: This release does not have the API yet.
  check: [missing, raised, wrong-error, assertion]
  match: this Paddle has no|(object|(module|object) '[\w.]+') has no attribute
  where:
    - {api: '*', paddle: <3.3}

keyword-added-later:
  severity: absent
  reason: This release does not take the argument yet.
  check: [raised, wrong-error, assertion]
  match: unexpected keyword argument|positional arguments? but \d+ (were|was) given
  where:
    - {api: '*', paddle: <3.3}

dtype-added-later:
  severity: absent
  reason: This release has no kernel for the dtype yet.
  check: [raised, gradient-raised, wrong-error]
  match: is not registered|Check data type error for op|[Tt]he data type of .* must be|There are no kernels|is not implemented for
  where:
    - {api: '*', paddle: <3.3}

zero-size-tensors-refused:
  severity: raises
  reason: A tensor without elements is valid, but before 3.3 many kernels, or their gradients, refuse it.
  check: [raised, gradient-raised]
  match: .
  where:
    - {api: '*', input: '*empty*', paddle: <3.3}

zero-size-tensors-mishandled:
  severity: wrong
  reason: Before 3.3 many kernels give a tensor without elements the wrong shape, or leave their result unwritten.
  check: [values, special, shape, dtype, declared, gradient, gradient-special, mutation, structure]
  match: .
  where:
    - {api: '*', input: '*empty*', paddle: <3.3, max_error: 1.0e+300}

zero-size-tensors-crash:
  severity: crash
  reason: Before 3.3 many kernels divide by the size of a tensor without elements, or read from it.
  check: crash
  where:
    - {api: '*', input: '*empty*', paddle: <3.3}
