from collections.abc import Iterable, Sequence
from typing import Any, Literal, SupportsFloat, SupportsIndex, TypeAlias, final

import numpy as np
from numpy.typing import ArrayLike, NDArray

_Point: TypeAlias = Sequence[SupportsIndex] | NDArray[np.integer[Any]]
_Value: TypeAlias = SupportsFloat | Sequence[SupportsFloat] | NDArray[Any]
_Table: TypeAlias = Iterable[Sequence[_Value]] | NDArray[Any]

__all__ = [
    "Best",
    "Canvas",
    "Region",
    "__version__",
    "_run_command",
    "best_tile",
    "fill_many",
    "flood",
    "flood_fill",
    "pandemic",
]
__version__: str

def flood(
    image: ArrayLike,
    point: _Point,
    *,
    connectivity: Literal[4, 8] = 4,
    tolerance: float = 0,
    border: _Value | None = None,
) -> NDArray[np.bool_]: ...
def flood_fill(
    image: ArrayLike,
    point: _Point,
    value: _Value,
    *,
    connectivity: Literal[4, 8] = 4,
    tolerance: float = 0,
    border: _Value | None = None,
    in_place: bool = False,
) -> NDArray[Any]: ...
def fill_many(
    image: ArrayLike,
    operations: _Table,
    *,
    connectivity: Literal[4, 8] = 4,
    tolerance: float = 0,
    border: _Value | None = None,
    in_place: bool = False,
) -> NDArray[Any]: ...
def pandemic(rows: int, columns: int, max_virus: int, queries: _Table) -> NDArray[np.int32]: ...
def best_tile(board: _Table, moves: int = 5) -> Best: ...
def _run_command(arguments: Sequence[str]) -> int: ...

@final
class Best:
    @property
    def tile(self) -> int: ...
    @property
    def path(self) -> str: ...

@final
class Region:
    @property
    def area(self) -> int: ...
    @property
    def bbox(self) -> tuple[int, int, int, int]: ...

@final
class Canvas:
    def __new__(cls, image: ArrayLike, *, connectivity: Literal[4, 8] = 4) -> Canvas: ...
    def fill(self, point: _Point, value: _Value) -> Region: ...
    def to_numpy(self) -> NDArray[Any]: ...
