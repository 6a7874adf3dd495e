backward-from-dependent-outputs-raises:
  severity: raises
  reason: The backward pass fails when it starts from both the outputs and the final states of a recurrent layer.
  check: gradient-raised
  match: Unable to find next node in the GradTensorHolder
  where:
    - {api: [paddle.nn.GRU, paddle.nn.LSTM], case: [defaults, lengths], input: given, dtype: float32, mode: dygraph, paddle: <3.1}
    - {api: [paddle.nn.GRU, paddle.nn.LSTM, paddle.nn.SimpleRNN], case: [lengths-both-ways-from-given-states, two-layers-both-ways], input: given, dtype: float64, mode: dygraph, paddle: <3.1}
    - {api: [paddle.nn.GRU, paddle.nn.LSTM, paddle.nn.SimpleRNN], case: given-states, input: [given, large, single-dim0, ties, tiny, wide, zeros], mode: dygraph, paddle: <3.1}
    - {api: [paddle.nn.GRU, paddle.nn.LSTM, paddle.nn.SimpleRNN], case: given-states, input: [strided, strided-upstream, transposed], dtype: float64, mode: dygraph, paddle: <3.1}
    - {api: paddle.nn.RNN, case: defaults, input: [given, grad-of-0, grad-of-state.cell.bias_hh, grad-of-state.cell.bias_ih, grad-of-state.cell.weight_hh, grad-of-state.cell.weight_ih, large, single-dim0, strided, strided-upstream, ties, tiny, transposed, wide, zeros], dtype: float32, mode: dygraph, paddle: <3.1}
    - {api: paddle.nn.RNN, case: defaults, input: empty-dim0, dtype: float32, mode: dygraph, paddle: '>=3.0,<3.1'}
    - {api: paddle.nn.SimpleRNN, case: [defaults, lengths, relu], input: given, dtype: float32, mode: dygraph, paddle: <3.1}
    - {api: paddle.nn.SimpleRNN, case: given-states, input: empty-dim0, mode: dygraph, paddle: '>=3.0,<3.1'}
    - {api: [paddle.nn.GRU, paddle.nn.LSTM, paddle.nn.SimpleRNN], case: everything-dropped-between-layers, input: given, dtype: float32, mode: dygraph, paddle: <3.1}

rnn-without-bias-crashes:
  severity: crash
  reason: With bias_ih_attr=False the fused kernel is still chosen, and its list of weights has a gap that it reads.
  link: https://github.com/PaddlePaddle/Paddle/issues/70231
  check: [crash, raised]
  match: .
  unstable: true
  where:
    - {api: [paddle.nn.GRU, paddle.nn.LSTM, paddle.nn.SimpleRNN], case: no-input-bias, input: given, dtype: float32}
    - {api: [paddle.nn.SimpleRNN, paddle.nn.GRU, paddle.nn.LSTM], case: no-input-bias, mode: inference, max_error: 1.0e+305}

rnn-gradient-needs-every-weight:
  severity: raises
  reason: The fused backward kernel writes a gradient for every weight, and fails if one of them is frozen. PyTorch
    gives the gradient.
  link: https://github.com/PaddlePaddle/Paddle/issues/58158
  check: gradient-raised
  match: Required tensor shall not be nullptr|weight_grad_list in RnnGradInferMeta
  where:
    - {api: [paddle.nn.GRU, paddle.nn.SimpleRNN], case: given-states, input: [grad-of-0, grad-of-1, grad-of-state.0.cell.bias_ih, grad-of-state.0.cell.weight_hh, grad-of-state.0.cell.weight_ih], dtype: float64, mode: static, paddle: <3.0}
    - {api: [paddle.nn.GRU, paddle.nn.SimpleRNN], case: given-states, input: [grad-of-0, grad-of-1, grad-of-state.0.cell.bias_ih, grad-of-state.0.cell.weight_hh, grad-of-state.0.cell.weight_ih], dtype: float64, mode: dygraph}
    - {api: paddle.nn.LSTM, case: given-states, input: [grad-of-0, grad-of-1.0, grad-of-1.1, grad-of-state.0.cell.weight_hh, grad-of-state.0.cell.weight_ih], dtype: float64, mode: static, paddle: <3.0}
    - {api: paddle.nn.LSTM, case: given-states, input: [grad-of-0, grad-of-1.0, grad-of-1.1, grad-of-state.0.cell.weight_hh, grad-of-state.0.cell.weight_ih], dtype: float64, mode: dygraph}

rnn-has-no-gradient-in-evaluation:
  severity: raises
  reason: Evaluation mode should only turn dropout off, but the fused kernel then keeps nothing for the backward
    pass. PyTorch gives the gradient on the CPU.
  check: gradient-raised
  match: Tensor holds no memory
  where:
    - {api: [paddle.nn.GRU, paddle.nn.LSTM, paddle.nn.SimpleRNN], case: evaluation, input: given, dtype: float32}

rnn-reverse-gradient-mishandles-padding:
  severity: wrong
  reason: Going backwards, a short sequence carries its initial states through the padding. The forward pass does
    so, but the gradients that pass through the reverse cell are not those of that result.
  check: gradient
  match: gradient of (0|1|state\.0\.cell_bw)
  where:
    - {api: paddle.nn.GRU, case: lengths-both-ways-from-given-states, input: given, dtype: float64, mode: static, min_error: 0.01, max_error: 1.0}
    - {api: paddle.nn.GRU, case: lengths-both-ways-from-given-states, input: given, dtype: float64, mode: dygraph, paddle: '>=3.1', min_error: 0.01, max_error: 1.0}
    - {api: paddle.nn.LSTM, case: lengths-both-ways-from-given-states, input: given, dtype: float64, mode: static, min_error: 0.86, max_error: 0.96}
    - {api: paddle.nn.LSTM, case: lengths-both-ways-from-given-states, input: given, dtype: float64, mode: dygraph, paddle: '>=3.1', min_error: 0.86, max_error: 0.96}
    - {api: paddle.nn.SimpleRNN, case: lengths-both-ways-from-given-states, input: given, dtype: float64, mode: static, min_error: 0.037, max_error: 0.042}
    - {api: paddle.nn.SimpleRNN, case: lengths-both-ways-from-given-states, input: given, dtype: float64, mode: dygraph, paddle: '>=3.1', min_error: 0.037, max_error: 0.042}

rnn-refuses-empty-batch:
  severity: raises
  reason: A batch without sequences is valid, but the fused kernel reads buffers that it has not allocated. PyTorch
    takes the call.
  check: raised
  match: Tensor holds no memory
  where:
    - {api: [paddle.nn.GRU, paddle.nn.LSTM], case: given-states, input: empty-dim0}

simple-rnn-empty-batch-leaves-gradients-unwritten:
  severity: wrong
  reason: For a batch without sequences the biases' gradients are zero, as in PyTorch, but they are left as the
    memory was.
  check: [gradient, gradient-special]
  match: gradient of state\.0\.cell\.bias
  unstable: true
  where:
    - {api: paddle.nn.SimpleRNN, case: given-states, input: empty-dim0, max_error: 1.0e+300}

gru-saturated-gradient-is-nan:
  severity: wrong
  reason: Where a gate saturates in float32, the fused kernel's gradient is NaN, though the result and its derivative
    are finite.
  check: gradient-special
  match: got nan
  where:
    - {api: paddle.nn.GRU, case: given-states, input: wide, dtype: float32, mode: static}
    - {api: paddle.nn.GRU, case: given-states, input: wide, dtype: float32, mode: dygraph, paddle: '>=3.1'}

rnn-wrapper-refuses-an-empty-batch:
  severity: raises
  reason: A batch without sequences is valid, but the loop over the steps reads tensors that hold no memory.
  check: [raised, gradient-raised]
  match: Tensor holds no memory|Required tensor shall not be nullptr
  where:
    - {api: paddle.nn.BiRNN, case: defaults, input: empty-dim0, dtype: float64, mode: static, paddle: <3.0}
    - {api: paddle.nn.BiRNN, case: defaults, input: empty-dim0, dtype: float64, paddle: '>=3.1'}
    - {api: paddle.nn.RNN, case: defaults, input: empty-dim0, dtype: float32, mode: static}
    - {api: paddle.nn.RNN, case: defaults, input: empty-dim0, dtype: float32, mode: dygraph, paddle: '>=3.1'}

static-loop-gradient-fails-now-and-then:
  severity: crash
  reason: Once a static program with the gradient of a while loop has been freed, building another in the same process
    can use freed memory, and crashes, hangs or raises. The first such program of a process is sound.
  check: gradient-raised
  match: DenseTensorArrayType
  unstable: true
  where:
    - {api: [paddle.nn.RNN, paddle.nn.BiRNN], mode: static, paddle: '>=3.0'}
    - {api: paddle.nn.LSTM, case: projection, mode: static, paddle: '>=3.0'}

predictor-never-leaves-a-recurrent-loop:
  severity: crash
  reason: These layers are exported as a while loop, and a predictor that runs it gives no answer, with or without
    oneDNN.
  check: timeout
  match: .
  where:
    - {api: [paddle.nn.RNN, paddle.nn.BiRNN, paddle.nn.LSTM], mode: inference, max_error: 1.0e+305}
