api: paddle.nn.TransformerEncoderLayer
cases:
  masked:
    derive: true
    dtypes: [float64]
    init: {d_model: 8, nhead: 2, dim_feedforward: 6, dropout: 0.0, layer_norm_eps: 0.0009765625}
    args: [{shape: [3, 4, 8], range: [-1, 1]}, {shape: [3, 1, 4, 4]}]
  normalized-before:
    dtypes: [float32]
    init:
      d_model: 8
      nhead: 2
      dim_feedforward: 6
      dropout: 0.0
      layer_norm_eps: 0.0009765625
      activation: gelu
      normalize_before: true
      bias_attr: false
    verbatim: true
    args: [{shape: [3, 4, 8], range: [-1, 1]}]
  defaults-in-evaluation:
    dtypes: [float32, float64]
    training: false
    init: {d_model: 8, nhead: 2, dim_feedforward: 6}
    verbatim: true
    args: [{shape: [3, 4, 8], range: [-1, 1]}]
  attention-dropped:
    dtypes: [float32]
    init: {d_model: 8, nhead: 2, dim_feedforward: 6, dropout: 0.0, attn_dropout: 1.0}
    verbatim: true
    args: [{shape: [3, 4, 8], range: [-1, 1]}]
  activation-dropped:
    dtypes: [float32]
    init: {d_model: 8, nhead: 2, dim_feedforward: 6, dropout: 0.0, act_dropout: 1.0}
    verbatim: true
    args: [{shape: [3, 4, 8], range: [-1, 1]}]
  branches-dropped:
    dtypes: [float32]
    init: {d_model: 8, nhead: 2, dim_feedforward: 6, dropout: 1.0}
    verbatim: true
    args: [{shape: [3, 4, 8], range: [-1, 1]}]
---
api: paddle.nn.TransformerEncoder
cases:
  two-layers:
    derive: true
    dtypes: [float64]
    init:
      encoder_layer:
        api: paddle.nn.TransformerEncoderLayer
        init: {d_model: 8, nhead: 2, dim_feedforward: 6, dropout: 0.0, layer_norm_eps: 0.0009765625}
      num_layers: 2
    args: [{shape: [3, 4, 8], range: [-1, 1]}, {shape: [3, 1, 4, 4]}]
  final-norm:
    dtypes: [float32]
    init:
      encoder_layer:
        api: paddle.nn.TransformerEncoderLayer
        init: {d_model: 8, nhead: 2, dim_feedforward: 6, dropout: 0.0, normalize_before: true}
      num_layers: 1
      norm: {api: paddle.nn.LayerNorm, init: [8]}
    verbatim: true
    args: [{shape: [3, 4, 8], range: [-1, 1]}]
---
api: paddle.nn.TransformerDecoderLayer
cases:
  masked:
    derive: true
    dtypes: [float64]
    init: {d_model: 8, nhead: 2, dim_feedforward: 6, dropout: 0.0, layer_norm_eps: 0.0009765625}
    args:
      - {shape: [3, 4, 8], range: [-1, 1]}
      - {shape: [3, 5, 8], range: [-1, 1]}
      - {shape: [4, 4], dtype: bool}
      - {shape: [3, 1, 4, 5]}
  normalized-before:
    dtypes: [float32]
    init:
      d_model: 8
      nhead: 2
      dim_feedforward: 6
      dropout: 0.0
      layer_norm_eps: 0.0009765625
      activation: gelu
      normalize_before: true
      bias_attr: false
    verbatim: true
    args: [{shape: [3, 4, 8], range: [-1, 1]}, {shape: [3, 5, 8], range: [-1, 1]}]
  defaults-in-evaluation:
    dtypes: [float32, float64]
    training: false
    init: {d_model: 8, nhead: 2, dim_feedforward: 6}
    verbatim: true
    args: [{shape: [3, 4, 8], range: [-1, 1]}, {shape: [3, 5, 8], range: [-1, 1]}]
  attention-dropped:
    dtypes: [float32]
    init: {d_model: 8, nhead: 2, dim_feedforward: 6, dropout: 0.0, attn_dropout: 1.0}
    verbatim: true
    args: [{shape: [3, 4, 8], range: [-1, 1]}, {shape: [3, 5, 8], range: [-1, 1]}]
  activation-dropped:
    dtypes: [float32]
    init: {d_model: 8, nhead: 2, dim_feedforward: 6, dropout: 0.0, act_dropout: 1.0}
    verbatim: true
    args: [{shape: [3, 4, 8], range: [-1, 1]}, {shape: [3, 5, 8], range: [-1, 1]}]
  branches-dropped:
    dtypes: [float32]
    init: {d_model: 8, nhead: 2, dim_feedforward: 6, dropout: 1.0}
    verbatim: true
    args: [{shape: [3, 4, 8], range: [-1, 1]}, {shape: [3, 5, 8], range: [-1, 1]}]
---
api: paddle.nn.TransformerDecoder
cases:
  two-layers:
    derive: true
    dtypes: [float64]
    init:
      decoder_layer:
        api: paddle.nn.TransformerDecoderLayer
        init: {d_model: 8, nhead: 2, dim_feedforward: 6, dropout: 0.0, layer_norm_eps: 0.0009765625}
      num_layers: 2
    args:
      - {shape: [3, 4, 8], range: [-1, 1]}
      - {shape: [3, 5, 8], range: [-1, 1]}
      - {shape: [4, 4], dtype: bool}
      - {shape: [3, 1, 4, 5]}
  final-norm:
    dtypes: [float32]
    init:
      decoder_layer:
        api: paddle.nn.TransformerDecoderLayer
        init: {d_model: 8, nhead: 2, dim_feedforward: 6, dropout: 0.0, normalize_before: true}
      num_layers: 1
      norm: {api: paddle.nn.LayerNorm, init: [8]}
    verbatim: true
    args: [{shape: [3, 4, 8], range: [-1, 1]}, {shape: [3, 5, 8], range: [-1, 1]}]
---
api: paddle.nn.Transformer
cases:
  masked:
    derive: true
    dtypes: [float32]
    init:
      d_model: 8
      nhead: 2
      dim_feedforward: 6
      num_encoder_layers: 2
      num_decoder_layers: 1
      dropout: 0.0
      activation: gelu
      normalize_before: true
    args:
      - {shape: [3, 5, 8], range: [-1, 1]}
      - {shape: [3, 4, 8], range: [-1, 1]}
      - {shape: [5, 5]}
      - {shape: [4, 4], dtype: bool}
      - {shape: [4, 5]}
  no-bias:
    dtypes: [float32]
    init:
      <<: &smallest {d_model: 8, nhead: 2, num_encoder_layers: 1, num_decoder_layers: 1, dim_feedforward: 6, dropout: 0.0}
      bias_attr: false
    verbatim: true
    args: [{shape: [3, 5, 8], range: [-1, 1]}, {shape: [3, 4, 8], range: [-1, 1]}]
  attention-dropped:
    dtypes: [float32]
    init: {<<: *smallest, attn_dropout: 1.0}
    verbatim: true
    args: [{shape: [3, 5, 8], range: [-1, 1]}, {shape: [3, 4, 8], range: [-1, 1]}]
  activation-dropped:
    dtypes: [float32]
    init: {<<: *smallest, act_dropout: 1.0}
    verbatim: true
    args: [{shape: [3, 5, 8], range: [-1, 1]}, {shape: [3, 4, 8], range: [-1, 1]}]
