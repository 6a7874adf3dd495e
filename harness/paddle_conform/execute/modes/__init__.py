"""The modes. Each writes its own statements for the steps that every subject is made of."""

from paddle_conform.execute.modes.converted import Inference, ToStatic
from paddle_conform.execute.modes.dygraph import Dygraph
from paddle_conform.execute.modes.mode import Mode
from paddle_conform.execute.modes.static import Static

MODES: dict[str, type[Mode]] = {"dygraph": Dygraph, "static": Static, "to_static": ToStatic, "inference": Inference}
