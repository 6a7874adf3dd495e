"""What the build's kernel registry says about an API."""

from functools import cache

import paddle

from paddle_conform.model import dtypes


@cache
def _registry() -> dict[str, list[str]]:
    return paddle.base.core._get_registered_phi_kernels("function")


def dtypes_on(kind: str, api: str) -> set[str]:
    """Return the dtypes that a kind of device has a kernel of the API's name for; none if it is built from others."""
    keys = [key.strip("()").split(", ") for key in _registry().get(api.rpartition(".")[2].rstrip("_"), [])]
    return {dtype for backend, _, dtype in keys if backend.lower() in (kind, f"{kind}dnn")}


def public_cpu_dtypes(api: str) -> tuple[str, ...]:
    """Small integers and halves are often registered for other operators' use, and not documented."""
    return tuple(name for name in dtypes.REAL + dtypes.COMPLEX if name in dtypes_on("cpu", api))
