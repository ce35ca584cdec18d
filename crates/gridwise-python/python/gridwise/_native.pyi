from collections.abc import Iterable, Sequence
from typing import Any, Literal, SupportsFloat, SupportsIndex, TypeAlias, final

import numpy as np
from numpy.typing import ArrayLike, NDArray

_Point: TypeAlias = Sequence[SupportsIndex] | NDArray[np.integer[Any]]
_Seeds: TypeAlias = _Point | Sequence[_Point] | Literal["edge"]
_Connectivity: TypeAlias = Literal[4, 8, 6, 18, 26]
_Value: TypeAlias = SupportsFloat | Sequence[SupportsFloat] | NDArray[Any]
_Table: TypeAlias = Iterable[Sequence[_Value]] | NDArray[Any]

__all__ = [
    "Best",
    "Canvas",
    "Region",
    "__version__",
    "_run_command",
    "best_tile",
    "fill_holes",
    "fill_many",
    "flood",
    "flood_fill",
    "pandemic",
    "region",
]
__version__: str

def flood(
    image: ArrayLike,
    point: _Seeds,
    *,
    connectivity: _Connectivity | None = None,
    tolerance: _Value = 0,
    below: _Value | None = None,
    above: _Value | None = None,
    floating: bool = False,
    match: _Value | None = None,
    border: _Value | None = None,
    within: ArrayLike | None = None,
    gap: int = 0,
    grow: float = 0,
) -> NDArray[np.bool_]: ...
def region(
    image: ArrayLike,
    point: _Seeds,
    *,
    connectivity: _Connectivity | None = None,
    tolerance: _Value = 0,
    below: _Value | None = None,
    above: _Value | None = None,
    floating: bool = False,
    match: _Value | None = None,
    border: _Value | None = None,
    within: ArrayLike | None = None,
    gap: int = 0,
    grow: float = 0,
) -> Region: ...
def flood_fill(
    image: ArrayLike,
    point: _Seeds,
    value: _Value,
    *,
    in_place: bool = False,
    soft: bool = False,
    connectivity: _Connectivity | None = None,
    tolerance: _Value = 0,
    below: _Value | None = None,
    above: _Value | None = None,
    floating: bool = False,
    match: _Value | None = None,
    border: _Value | None = None,
    within: ArrayLike | None = None,
    gap: int = 0,
    grow: float = 0,
) -> NDArray[Any]: ...
def fill_many(
    image: ArrayLike,
    operations: _Table,
    *,
    in_place: bool = False,
    soft: bool = False,
    connectivity: Literal[4, 8] | None = None,
    tolerance: _Value = 0,
    below: _Value | None = None,
    above: _Value | None = None,
    floating: bool = False,
    match: _Value | None = None,
    border: _Value | None = None,
    within: ArrayLike | None = None,
    gap: int = 0,
    grow: float = 0,
) -> NDArray[Any]: ...
def fill_holes(
    mask: ArrayLike,
    *,
    connectivity: _Connectivity | None = None,
    max_size: int | None = None,
    axis: int | None = None,
    labels: bool = False,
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
    def bbox(self) -> tuple[int, ...]: ...
    @property
    def mask(self) -> NDArray[np.bool_] | Any: ...

@final
class Canvas:
    def __new__(
        cls, image: ArrayLike, *, connectivity: Literal[4, 8] = 4, history: int = 100
    ) -> Canvas: ...
    def fill(
        self,
        point: _Seeds,
        value: _Value,
        *,
        soft: bool = False,
        connectivity: Literal[4, 8] | None = None,
        tolerance: _Value = 0,
        below: _Value | None = None,
        above: _Value | None = None,
        floating: bool = False,
        match: _Value | None = None,
        border: _Value | None = None,
        within: ArrayLike | None = None,
        gap: int = 0,
        grow: float = 0,
    ) -> Region: ...
    def undo(self) -> Region | None: ...
    def redo(self) -> Region | None: ...
    def to_numpy(self) -> NDArray[Any]: ...
    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]: ...
    def __getitem__(self, index: Any, /) -> Any: ...
    def __setitem__(self, index: Any, pixels: ArrayLike, /) -> None: ...
