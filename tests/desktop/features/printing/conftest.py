import pytest

from desktop.features.printing import layouts, scope
from desktop.features.printing.output import write_pdf
from desktop.games import pages_for
from desktop.kit.paper.context import Context, Include
from desktop.kit.paper.sizes import Paper
from tests.desktop.features.printing.pdf import Pdf


@pytest.fixture
def render(application, tmp_path):
    """Makes a job a PDF, and reads it back."""

    def read(job, paper=Paper.LETTER):
        write_pdf(job, paper, tmp_path / "out.pdf")
        return Pdf(tmp_path / "out.pdf")

    return read


@pytest.fixture
def printed(render):
    """A layout of some characters, or of the campaign. Letter is the shorter paper."""

    def read(campaign, *sheets, layout="sheets", paper=Paper.LETTER, **include):
        ids = [sheet.id for sheet in sheets]
        chosen = scope.of_characters(campaign, ids) if ids else scope.of_campaign(campaign)
        job = layouts.OF_CHARACTERS[layout](
            Context(campaign, pages_for, Include(**include)), chosen
        )
        return render(job, paper)

    return read
