"""The colours of the regions, then that of a square without one."""

from hal.palette import BARK, BLUE, GREEN, MOSS, PINK, RED, SAGE, SKY, YELLOW

REGION_COLOURS = (GREEN, YELLOW, BARK, PINK, SKY, RED, SAGE, BLUE, MOSS)
