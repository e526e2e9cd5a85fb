"""A project's stages: `python -m crossevent.workflow train arguments` runs that script's stage."""

import runpy
import sys
from pathlib import Path

from crossevent.core.files import write_text
from crossevent.workflow.template import (
    VERSION_FILE,
    VERSION_OUTPUT,
    installed_version,
    template_folder,
)

verb = sys.argv.pop(1)
if verb == "version":
    for name in (VERSION_FILE, VERSION_OUTPUT):
        write_text(Path(name), installed_version())
else:
    sys.path.insert(0, str(template_folder()))  # ahead of a project's own folder `stages`
    runpy.run_module(f"stages.{verb}", run_name="__main__")
