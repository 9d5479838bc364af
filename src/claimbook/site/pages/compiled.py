"""Keeps the templates as bytecode, since compiling them takes longer than rendering the pages of an edit."""

from jinja2.bccache import Bucket, BytecodeCache

from claimbook.site.pages.templating import environment


class Compiled(BytecodeCache):
    def __init__(self, bytecode: dict[str, bytes]) -> None:
        self.bytecode = bytecode

    def load_bytecode(self, bucket: Bucket) -> None:
        if bucket.key in self.bytecode:
            bucket.bytecode_from_string(self.bytecode[bucket.key])

    def dump_bytecode(self, bucket: Bucket) -> None:
        self.bytecode[bucket.key] = bucket.bytecode_to_string()


def compile_templates() -> dict[str, bytes]:
    templates = environment()
    templates.bytecode_cache = compiled = Compiled({})
    for name in templates.list_templates():
        templates.get_template(name)
    return compiled.bytecode


def use_compiled(bytecode: dict[str, bytes]) -> None:
    environment().bytecode_cache = Compiled(bytecode)
