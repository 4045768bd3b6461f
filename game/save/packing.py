"""The options and the progress together, to and from the save's sections."""

from game.save import sections
from game.save.options import Options, load_options, pack_options
from game.save.progress import Progress, load_progress, pack_progress


def unpack_sections(saved: dict[int, bytes]) -> tuple[Options, Progress]:
    return load_options(saved.get(sections.OPTIONS, b"")), load_progress(saved)


def pack_sections(options: Options, progress: Progress) -> dict[int, bytes]:
    packed = pack_progress(progress)
    packed[sections.OPTIONS] = pack_options(options)
    return packed
