"""Formats the flash, copies in the host's folder "tree", and saves the image."""

import os

import rig

rig.flash.format()
rig.flash.mount()
for path in rig.files("/host/tree"):
    parts = path.split("/")
    for depth in range(1, len(parts)):
        if parts[depth - 1] not in os.listdir("/" + "/".join(parts[: depth - 1])):
            os.mkdir("/".join(parts[:depth]))
    with open("/host/tree/" + path, "rb") as source, open(path, "wb") as copy:
        copy.write(source.read())
rig.save_flash()
rig.report(free=os.statvfs("/")[1] * os.statvfs("/")[4])
