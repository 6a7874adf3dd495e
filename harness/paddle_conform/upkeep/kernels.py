"""What the installed Paddle's kernel registry says about an API."""

import paddle

from paddle_conform.model import dtypes

# Small integers and halves are often registered for other operators' use, and not documented.
_PUBLIC = dtypes.REAL + dtypes.COMPLEX


def cpu_dtypes(api: str) -> tuple[str, ...]:
    """Return the dtypes of the CPU kernel that has the API's name; none if it is built from others."""
    kernels = paddle.base.core._get_registered_phi_kernels("function").get(api.rpartition(".")[2].rstrip("_"), [])
    registered = {key.rstrip(")").rpartition(" ")[2] for key in kernels if key.startswith("(CPU")}
    return tuple(name for name in _PUBLIC if name in registered)
