"""How precisely the networks are trained."""

import torch


def fastest_precision() -> torch.autocast:
    """Bfloat16 more than doubles the pace where the processor has it, and is far slower where it has not."""
    return torch.autocast("cpu", torch.bfloat16, enabled=torch.ops.mkldnn._is_mkldnn_bf16_supported())
