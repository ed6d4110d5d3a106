"""Opens a network for onnxruntime, in as little memory as will do."""

from pathlib import Path
from tempfile import TemporaryDirectory

import onnx
import onnxruntime  # type: ignore[import-untyped]


def open_network(file: Path) -> onnxruntime.InferenceSession:
    """On one thread, since the other cores are hearing and speaking."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False
    options.log_severity_level = 4
    return onnxruntime.InferenceSession(file, options, providers=["CPUExecutionProvider"])


def open_tapped(file: Path, inner_value: str) -> onnxruntime.InferenceSession:
    """With a value from within it as one more output."""
    network = onnx.load(file)
    network.graph.output.add(name=inner_value)
    with TemporaryDirectory() as scratch:  # given bytes, onnxruntime would hold on to them
        onnx.save(network, tapped := Path(scratch, file.name))
        return open_network(tapped)
