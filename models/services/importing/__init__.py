"""Bringing characters in from files.

`import_files` takes all that the files hold. For a preview, read a `Batch`, make an `ImportPlan`
of it, change its arrivals and apply it.
"""

from collections.abc import Iterable
from os import PathLike

from models.exchange.drafts import Skipped
from models.services.campaign import Campaign
from models.services.importing._arrival import Arrival, Status
from models.services.importing._batch import Batch, Progress
from models.services.importing._files import SUFFIXES
from models.services.importing._merge import Clash
from models.services.importing._plan import ImportPlan
from models.services.importing._report import Report

__all__ = [
    "SUFFIXES",
    "Arrival",
    "Batch",
    "Clash",
    "ImportPlan",
    "Progress",
    "Report",
    "Skipped",
    "Status",
    "import_files",
]


def import_files(campaign: Campaign, sources: Iterable[str | PathLike[str]]) -> Report:
    """Reads files, folders and zips, and takes all that they hold as one step of undo.

    A data set among them is installed, and fills the campaign's blanks as a further step.
    """
    batch = Batch()
    batch.read(sources)
    return ImportPlan(campaign, batch).apply()
