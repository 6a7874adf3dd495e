recurrent-gradient-fails-when-everything-is-dropped:
  severity: raises
  reason: A dropout of 1 between layers is documented, but the backward pass then fails.
  check: gradient-raised
  match: Unable to find next node in the GradTensorHolder
  where:
    - {api: [paddle.nn.GRU, paddle.nn.LSTM, paddle.nn.SimpleRNN], case: everything-dropped-between-layers, input: given, dtype: float32, mode: dygraph, paddle: <3.1}
