"""PyTorch's meta device, made as strict as a GPU. It has shapes and no values."""

import traceback
from pathlib import Path

import torch
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves

META = torch.device("meta")
aten = torch.ops.aten
INDEXING = (aten.index, aten.index_put, aten.index_put_, aten._index_put_impl_)
SIZED_BY_VALUES = (aten.nonzero, aten.masked_select, aten._unique2, aten._linalg_svd)


class StrayTensor(Exception):
    pass


class Card(TorchDispatchMode):
    """It refuses to mix devices, and notes in `reads` each file that waits for a value."""

    def __init__(self):
        super().__init__()
        self.reads = []

    def __torch_dispatch__(self, operation, types, arguments=(), named=None):
        named, kind = named or {}, operation.overloadpacket
        tensors = [each for each in tree_leaves((arguments, named)) if torch.is_tensor(each)]
        if not any(each.is_meta for each in tensors):
            return operation(*arguments, **named)
        if kind in (aten.to, aten.item, aten.is_nonzero):  # whole only under inference_mode
            with self:
                return operation.decompose(*arguments, **named)
        first = tensors[0]
        if kind in INDEXING and first.is_meta:  # a GPU takes indices from the host
            tensors = [each for each in (first, *arguments[2:]) if torch.is_tensor(each)]
        if kind is not aten.copy_ and any(not each.is_meta and each.dim() for each in tensors):
            raise StrayTensor(f"{operation} was given a tensor on the CPU")

        # Whatever is read is all ones.
        if kind is aten._local_scalar_dense:
            return self._read(torch.ones((), dtype=first.dtype).item())
        if kind is aten._to_copy and named.get("device", META) != META:
            return self._read(torch.ones(first.shape, dtype=named.get("dtype", first.dtype)))
        if kind in SIZED_BY_VALUES:
            ones = torch.ones_like(first, device="cpu")
            found = operation(ones, *arguments[1:], **named)
            return self._read(
                found.to(META) if torch.is_tensor(found) else [each.to(META) for each in found]
            )
        return operation(*arguments, **named)

    def _read(self, value):
        files = (Path(frame.filename) for frame in reversed(traceback.extract_stack()))
        own = (
            file
            for file in files
            if "crossevent" in file.parts[-4:] and "tests" not in file.parts[-2:]
        )
        self.reads.append("/".join(next(own, Path()).parts[-2:]))
        return value
