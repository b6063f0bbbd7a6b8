"""Shows Relocus's algorithms to qgis_process, which loads only Python plugins."""

import ctypes
from pathlib import Path

# This file is installed in share/relocus/python/relocus_processing.
PLUGIN_FOLDER = Path(__file__).resolve().parents[4] / "lib" / "qgis" / "plugins"


class ProviderLoader:
    """QGIS calls these methods by name."""

    def initProcessing(self) -> None:
        library = next(PLUGIN_FOLDER.glob("*relocus_plugin.*"))
        ctypes.CDLL(str(library)).relocus_add_provider()

    def initGui(self) -> None:
        """In the desktop, the native plugin adds the provider."""

    def unload(self) -> None:
        """The provider stays until the process ends."""


def classFactory(_iface: object) -> ProviderLoader:
    return ProviderLoader()
