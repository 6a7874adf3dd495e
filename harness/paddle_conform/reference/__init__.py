"""What is known about each API: a NumPy reference and a few declared facts.

The modules here are the vocabulary; each subpackage is a family of APIs. See docs/references.md.
"""

from paddle_conform.model.dtypes import ALL, BOOL, COMPLEX, FLOAT, HALF, INT, REAL, SMALL_INT
from paddle_conform.model.tree import Parameter
from paddle_conform.reference.answers import Effects, NoDerivative, Sample, Typed, Unsupported, UpTo, require, typed
from paddle_conform.reference.domains import Draw, Interval, Maker
from paddle_conform.reference.forms import Form
from paddle_conform.reference.layers import Module, State
from paddle_conform.reference.record import (
    BATCHED,
    CONTRACTION,
    CREATION,
    ELEMENTWISE,
    EXACT,
    MOVEMENT,
    OPTIMIZER,
    RANDOM,
    REDUCTION,
    SCHEDULER,
    Array,
    Tolerance,
)
from paddle_conform.reference.registry import api

__all__ = [
    "ALL",
    "BATCHED",
    "BOOL",
    "COMPLEX",
    "CONTRACTION",
    "CREATION",
    "ELEMENTWISE",
    "EXACT",
    "FLOAT",
    "HALF",
    "INT",
    "MOVEMENT",
    "OPTIMIZER",
    "RANDOM",
    "REAL",
    "REDUCTION",
    "SCHEDULER",
    "SMALL_INT",
    "Array",
    "Draw",
    "Effects",
    "Form",
    "Interval",
    "Maker",
    "Module",
    "NoDerivative",
    "Parameter",
    "Sample",
    "State",
    "Tolerance",
    "Typed",
    "Unsupported",
    "UpTo",
    "api",
    "require",
    "typed",
]
