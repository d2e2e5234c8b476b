"""Each layer uses only those inside it, and only hosts do I/O."""

import re
import subprocess
import unittest

from program import BUILD, ROOT

MEMORY = "mem(cpy|move|set|cmp|chr)"
TEXT = (MEMORY + "|str(len|n?cmp|r?chr|pbrk)|v?snprintf|to(lower|upper)|qsort|abs"
        "|calloc|realloc|free|abort")
MATHS = "sin|cos|sincos|atan2|sqrt|fmod|fmin|fmax|floor|ceil|round|fabs"
COMPILER = (r"__(asan|ubsan|stack_chk|assert|ctype)_\w+|__(mem|str|v?snprintf)\w*_chk"
            "|_GLOBAL_OFFSET_TABLE_")

# For each layer: the layers that it may use, and what else it may call.
LAYERS = {
    "model": ([], MEMORY),
    "autopilot": (["model"], MEMORY),
    "records": (["model"], TEXT),
    "view": (["model", "records"], rf"{TEXT}|{MATHS}|canvas_\w+"),
    "controller": (["model", "autopilot", "records", "view"], rf"{TEXT}|{MATHS}|host_\w+"),
}


def symbols(layer, *options):
    objects = list(BUILD.glob(f"CMakeFiles/{layer}.dir/src/{layer}/*.o"))
    assert objects, f"{layer} is not built"
    listing = subprocess.run(["nm", "--format=just-symbols", *options, *objects],
                             capture_output=True, text=True, check=True).stdout
    return {line for line in listing.splitlines() if line and not line.endswith(":")}


class Layers(unittest.TestCase):
    def test_calls(self):
        for layer, (inner, allowed) in LAYERS.items():
            ours = set().union(*(symbols(name, "--defined-only") for name in [layer, *inner]))
            strangers = {name for name in symbols(layer, "-u") - ours
                         if not re.fullmatch(f"{allowed}|{COMPILER}", name)}
            self.assertEqual(strangers, set(), layer)

    def test_includes(self):
        for layer, (inner, _) in LAYERS.items():
            for path in (ROOT / "src" / layer).iterdir():
                included = set(re.findall(r'#include "(\w+)/', path.read_text()))
                self.assertLessEqual(included, {layer, *inner}, path)
