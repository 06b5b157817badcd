"""What the results of one puzzle have in common.

No result has slots, so each is pickled by the names of its fields. A new field needs a default:
the class then supplies it to an older pickle.
"""

from dataclasses import dataclass

from ._vocabulary import Box


@dataclass(frozen=True)
class Verdict:
    """The verdict on one puzzle.

    Attributes:
        puzzle: The givens, as a plain line.
        box: The rows and columns of a box.
        status: `unique`, `solved`, `multiple`, `none`, `invalid` or `unknown`.
        message: What the status alone does not tell, such as which givens clash.
    """

    puzzle: str
    box: Box
    status: str
    message: str | None

    def _caption(self, *details: object) -> str:
        """The status, and each detail that there is."""
        parts = (self.status, *details, self.message)
        return ", ".join(str(part) for part in parts if part is not None)
