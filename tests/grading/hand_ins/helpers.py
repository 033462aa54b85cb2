from knight_tui.grading.hand_ins import hand_ins_at
from tests.grading.helpers import DELUXE, SCAN, write, zipped


def program(name, body=""):
    return f"public class {name} {{\n  public static void main(String[] a) {{ {body} }}\n}}\n"


def deluxe(body=""):
    return program("KnightOneDeluxe", body)


def scan(body=""):
    return program("KnightOneSuperDeluxe", body)


PAIR = {DELUXE: deluxe(), SCAN: scan()}


def within(prefix, files=PAIR):
    return {prefix + name: text for name, text in files.items()}


def saved(folder, files, is_zipped=False):
    """Save the files as the folder `top` or as `top.zip`, and give its path."""
    if not is_zipped:
        return write(folder / "top", files)
    write(folder, {"top.zip": zipped(files)})
    return str(folder / "top.zip")


def hand_in_with(folder, files, is_zipped=False):
    """Read the files as those of one student in a download from Moodle."""
    files = within("Ana_1_assignsubmission_file/", files)
    (hand_in,) = hand_ins_at([saved(folder, files, is_zipped)])
    return hand_in


def sources_of(hand_in):
    return [file.source for file in hand_in.contents.java_files]
