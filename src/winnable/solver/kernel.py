"""Running kernel.wasm under wasmtime."""

import threading
from functools import cache
from pathlib import Path
from typing import Any

import wasmtime

KERNEL_PATH = Path(__file__).with_name("kernel.wasm")

# WebAssembly memory never shrinks, so an instance that has grown past this is not kept.
_KEPT_BYTES = 64 << 20
_PAGE_BYTES = 65_536

_per_thread = threading.local()
_compiling = threading.Lock()


def table_megabytes(budget: int) -> int:
    """The most that a search may take for its table: 16 MB, and 16 bytes a position."""
    return min(16 + (16 * budget >> 20), 2000)


def run_kernel(search: str, position: bytes, *limits: int) -> tuple[int, bytes, int]:
    """Run one of the searches of kernel/api.h; gives its verdict, its line and its node count."""
    kernel: Kernel = getattr(_per_thread, "kernel", None) or Kernel()
    _per_thread.kernel = None
    answer = kernel.run(search, position, *limits)
    if kernel.memory_bytes() <= _KEPT_BYTES:
        _per_thread.kernel = kernel
    return answer


@cache
def _compiled(code: bytes, compact: bool) -> tuple[wasmtime.Engine, wasmtime.Module]:
    config = wasmtime.Config()
    if compact:
        config.memory_reservation = config.memory_reservation_for_growth = _KEPT_BYTES
    engine = wasmtime.Engine(config)
    return engine, wasmtime.Module(engine, code)


def _instantiate(code: bytes, compact: bool) -> tuple[wasmtime.Store, Any]:
    with _compiling:
        engine, module = _compiled(code, compact)
    store = wasmtime.Store(engine)
    return store, wasmtime.Instance(store, module, []).exports(store)


class Kernel:
    """An instance of the kernel. It has one memory, so threads may not share it."""

    def __init__(self, code: bytes | None = None) -> None:
        code = code or KERNEL_PATH.read_bytes()
        # wasmtime reserves 4 GB of addresses, which spares the code its bounds checks. Where a
        # limit such as `ulimit -v` forbids that, the slower form does.
        try:
            self._store, self._exports = _instantiate(code, compact=False)
        except wasmtime.WasmtimeError:
            self._store, self._exports = _instantiate(code, compact=True)
        self._position_at = self.call("position_buffer")
        self._line_at = self.call("line_buffer")

    def run(self, search: str, position: bytes, *limits: int) -> tuple[int, bytes, int]:
        self.write(position, self._position_at)
        verdict = self.call(search, *limits)
        end = self._line_at + 2 * self.call("line_length")
        line = bytes(self._exports["memory"].read(self._store, self._line_at, end))
        return verdict, line, self.call("nodes_searched")

    def set_beam_weights(self, draw: int, weights: bytes) -> None:
        """For the script that fits them."""
        self.write(weights, self.call("beam_weights", draw))

    def write(self, data: bytes, address: int) -> None:
        self._exports["memory"].write(self._store, data, address)

    def set_aside(self, size: int) -> int:
        """The address of new memory for the host. A search's table takes all that comes later."""
        pages = self._exports["memory"].grow(self._store, -(-size // _PAGE_BYTES))
        return int(pages) * _PAGE_BYTES

    def memory(self) -> Any:
        """All of it, as a buffer that is good until the next call."""
        return self._exports["memory"].get_buffer_ptr(self._store)

    def memory_bytes(self) -> int:
        return int(self._exports["memory"].data_len(self._store))

    def call(self, name: str, *arguments: int) -> int:
        """An export's result, or 0 if it has none."""
        return int(self._exports[name](self._store, *arguments) or 0)
