"""What the results of one puzzle have in common.

No result has slots, so each is pickled by the names of its fields. A new field needs a default:
the class then supplies it to an older pickle.
"""

import json
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from ._drawing import draw
from ._vocabulary import Box

_Result = TypeVar("_Result", bound="Verdict")


@dataclass(frozen=True)
class Verdict:
    """The verdict on one puzzle.

    Attributes:
        puzzle: The givens, as a plain line.
        box: The rows and columns of a box.
        status: `unique`, `solved`, `multiple`, `none`, `invalid` or `unknown`.
        message: What the status alone does not tell, such as which givens clash.
        rules: Those of a variant, such as `cage 17 r1c1 r1c2`.
        rules_text: The rules in the setter's words, which were not interpreted.
    """

    puzzle: str
    box: Box
    status: str
    message: str | None
    rules: tuple[str, ...] = field(default=(), init=False, repr=False)
    rules_text: str | None = field(default=None, init=False, repr=False)

    @classmethod
    def _of(cls: type[_Result], verdict: tuple[Any, ...], *values: Any, **named: Any) -> _Result:
        """From a verdict of the compiled module, and the fields that follow."""
        result = cls(*verdict[:4], *values, **named)
        if verdict[4]:
            keys = json.loads(verdict[4])
            vars(result).update(
                rules=tuple(keys.get("rules", ())), rules_text=keys.get("rules_text")
            )
        return result

    def _draw(
        self,
        caption: str,
        filled: str | None = None,
        marked: Collection[str] = (),
        notes: Iterable[str] = (),
    ) -> str:
        return draw(self.puzzle, self.box, caption, filled, marked, notes, self.rules)

    def _caption(self, *details: object) -> str:
        """The status, and each detail that there is."""
        parts = (self.status, *details, self.message)
        return ", ".join(str(part) for part in parts if part is not None)
