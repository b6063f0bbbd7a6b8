"""With a native installation besides the ZIP's, only one of them runs."""

from driver import messages, open_dock, run
from zips import copies_running, libraries_loaded

SAID_AT_START = messages()


def job():
    assert any("has been loaded already" in text for text in SAID_AT_START), SAID_AT_START
    assert copies_running() == 1
    open_dock("locate")
    assert len(libraries_loaded("librelocus_qgis")) == 1


run(job)
