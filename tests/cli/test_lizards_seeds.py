"""A seed's case or suite is the same bytes in every version, so that a course can rely on it."""

import hashlib

from nurseries import LizardsTest

# The SHA-256 of what version 1.0 wrote, cut to 16 digits.
PINNED = {
    "--suite s": "a9aeccb4803fe6e4",
    "--suite s --seed 7 --count 200": "588da98f21e386dd",
    "--suite s --seed 3 --size 14 --count 30": "4ed4339c4f0d15de",
    "--size 300 --trees 15 --seed 2": "1401b74c555afae6",
    "--size 16 --trees 10 --kind tight --seed 5": "b2e4ab98476358f1",
    "--size 24 --trees 40 --kind tight --seed 7": "ca62e4ba8792df3f",
    "--size 15 --trees 20 --kind impossible --algorithm sa --seed 9": "885847e735234ec8",
}


class Seeds(LizardsTest):
    def digest(self, arguments):
        self.folder = self.make_folder()
        one_case = [] if "--suite" in arguments else ["-o", "case", "--answer", "answer"]
        self.run_program("generate", *arguments.split(), *one_case, "--time-limit", 100)
        digest = hashlib.sha256()
        for name in sorted(p.relative_to(self.folder).as_posix() for p in self.folder.rglob("*")):
            if (self.folder / name).is_file():
                digest.update(name.encode() + b"\0" + (self.folder / name).read_bytes())
        return digest.hexdigest()[:16]

    def test_generate_writes_what_it_always_has(self):
        self.assertEqual({arguments: self.digest(arguments) for arguments in PINNED}, PINNED)
