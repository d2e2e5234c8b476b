"""Each layer uses only those inside it, only hosts do I/O, and no files form a circle."""

import graphlib
import re
import subprocess
import unittest

from program import BUILD, ROOT

MEMORY = "mem(cpy|move|set|cmp|chr)"
TEXT = (MEMORY + "|str(len|n?cmp|r?chr|c?spn|pbrk|str)|v?snprintf|to(lower|upper)|qsort|abs"
        "|calloc|realloc|free|abort")
MATHS = "sin|cos|sincos|atan2|sqrt|pow|hypot|fmod|fmin|fmax|floor|ceil|round|fabs"
COMPILER = (r"__(asan|ubsan|stack_chk|assert|ctype)_\w+|__(mem|str|v?snprintf)\w*_chk"
            "|_GLOBAL_OFFSET_TABLE_")

# For each layer: the layers that it may use, and what else it may call.
LAYERS = {
    "base": ("", TEXT),
    "model": ("", MEMORY),
    "autopilot": ("model", MEMORY),
    "options": ("base model", TEXT),
    "drawing": ("base model options", rf"{TEXT}|abs"),
    "journey": ("base model options", TEXT),
    "records": ("base model options journey", TEXT),
    "formats": ("base model options drawing journey records", TEXT),
    "storage": ("base model options drawing journey records formats", rf"{TEXT}|host_\w+"),
    "view": ("base model options drawing journey records", rf"{TEXT}|{MATHS}|canvas_\w+"),
    "controller": ("base model autopilot options drawing journey records formats storage view",
                   rf"{TEXT}|{MATHS}|host_\w+"),
}


class Module:
    """A source file and its header, named as in an #include but without the ending."""

    def __init__(self, name):
        self.layer = name.split("/")[0]
        files = [ROOT / "src" / f"{name}.{ending}" for ending in "ch"]
        text = "".join(file.read_text() for file in files if file.exists())
        self.includes = set(re.findall(r'#include "(\w+/[\w/]+)\.h"', text)) - {name}
        self.defines, self.needs = set(), set()
        if files[0].exists():
            built = BUILD / f"CMakeFiles/{self.layer}.dir/src/{name}.c.o"
            self.defines = self.symbols(built, "--defined-only", "--extern-only")
            self.needs = self.symbols(built, "--undefined-only")

    @staticmethod
    def symbols(built, *options):
        return set(subprocess.run(["nm", "--format=just-symbols", *options, built],
                                  capture_output=True, text=True, check=True).stdout.split())


class Layers(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        names = {str(path.relative_to(ROOT / "src").with_suffix(""))
                 for layer in LAYERS for path in (ROOT / "src" / layer).rglob("*.[ch]")}
        cls.modules = {name: Module(name) for name in names}
        cls.homes = {symbol: name for name in names for symbol in cls.modules[name].defines}

    def used_by(self, module):
        return module.includes | {self.homes[symbol] for symbol in module.needs & self.homes.keys()}

    def test_every_folder_is_a_layer_or_a_platform(self):
        self.assertEqual({path.name for path in (ROOT / "src").iterdir()}, {*LAYERS, "platform"})

    def test_a_layer_uses_only_those_inside_it(self):
        for name, module in self.modules.items():
            layers = {used.split("/")[0] for used in self.used_by(module)}
            self.assertLessEqual(layers, {module.layer, *LAYERS[module.layer][0].split()}, name)

    def test_only_hosts_call_the_system(self):
        for name, module in self.modules.items():
            allowed = f"{LAYERS[module.layer][1]}|{COMPILER}"
            strangers = {symbol for symbol in module.needs - self.homes.keys()
                         if not re.fullmatch(allowed, symbol)}
            self.assertEqual(strangers, set(), name)

    def test_no_files_use_each_other_in_a_circle(self):
        uses = {name: self.used_by(module) for name, module in self.modules.items()}
        try:
            graphlib.TopologicalSorter(uses).prepare()
        except graphlib.CycleError as error:
            self.fail(" uses ".join(reversed(error.args[1])))

    def test_no_part_of_the_controller_knows_the_whole(self):
        users = {name for name, module in self.modules.items()
                 if "controller/snake" in self.used_by(module)}
        self.assertEqual(users, {f"controller/{name}" for name in (
            "change_game", "commands", "editor_commands", "entry_points", "receive")})

    def test_the_games_touch_no_screen(self):
        for name, module in self.modules.items():
            if name.startswith("controller/games/"):
                screens = {used for used in self.used_by(module) if "/screens/" in used}
                self.assertEqual(screens, set(), name)

    def test_the_controller_changes_files_only_through_the_write_queue(self):
        changers = {"host_write", "host_remove", "host_set_aside", "host_lock", "write_new"}
        for name, module in self.modules.items():
            if module.layer != "storage":
                self.assertEqual(module.needs & changers, set(), name)
        lockers = {name for name, module in self.modules.items() if "host_lock" in module.needs}
        self.assertEqual(lockers, {"storage/write", "storage/room"})
