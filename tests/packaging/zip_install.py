"""ZIPs that do not fit this QGIS are explained and not loaded; the one that fits starts at once."""

import io
import json
import tarfile

from driver import messages, run, screenshot
from zips import ZIP, changed_zip, copies_running, install, libraries_loaded


def built_for(**host):
    def change(name, data):
        is_host = name.endswith("host.json")
        return name, json.dumps(json.loads(data) | host).encode() if is_host else data

    return changed_zip(change)


def without_faiss(name, data):
    if not name.endswith(".tar"):
        return name, data
    result = io.BytesIO()
    with tarfile.open(fileobj=io.BytesIO(data)) as old, tarfile.open(None, "w", result) as new:
        for member in old:
            content = old.extractfile(member)
            if "libfaiss" in member.name:
                member.size = 0
            new.addfile(member, content)
    return name, result.getvalue()


def refused(path, cause):
    install(path)
    assert any(cause in message for message in messages()), messages()
    assert copies_running() == 0 and not libraries_loaded("librelocus")


def job():
    refused(built_for(qgis="3.44.99"), "built for QGIS 3.44.99")
    screenshot("mismatch")
    refused(built_for(qt="7.0.0"), "Qt 7.0.0")
    refused(built_for(system="Linux riscv64"), "riscv64")
    refused(built_for(shared=["libgdal.so.1"]), "libgdal.so.1")
    refused(changed_zip(without_faiss), "libfaiss")
    install(ZIP)
    assert copies_running() == 1 and not messages()


run(job)
