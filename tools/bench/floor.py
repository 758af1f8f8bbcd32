"""Baselines to run beside the game's own benchmarks.

python floor.py start    open a bare window, flip once and exit (time the whole process)
python floor.py frame    print the median ms of a minimal 1080p battle frame
"""

import random
import statistics
import sys
import time

import pygame

SIZE = (1920, 1080)


def start() -> None:
    pygame.display.init()
    pygame.display.set_mode((1280, 720))
    pygame.display.flip()


def translucent(size: tuple[int, int]) -> pygame.Surface:
    surface = pygame.Surface(size, pygame.SRCALPHA).convert_alpha()
    pygame.draw.ellipse(surface, (120, 90, 200, 230), surface.get_rect())
    return surface


def frame() -> None:
    pygame.display.init()
    screen = pygame.display.set_mode(SIZE)
    backdrop = pygame.Surface(SIZE).convert()
    backdrop.fill((60, 40, 90))
    figure, panel = translucent((450, 600)), translucent((1840, 200))
    spark = pygame.Surface((32, 32)).convert()
    spark.fill((40, 20, 0))
    rng = random.Random(0)
    sparks = [(rng.randrange(SIZE[0]), rng.randrange(SIZE[1])) for _ in range(200)]
    times = []
    for _ in range(300):
        began = time.perf_counter()
        screen.blit(backdrop, (0, 0))
        for place in range(8):
            screen.blit(figure, (place * 200, 200))
        for position in sparks:
            screen.blit(spark, position, special_flags=pygame.BLEND_RGB_ADD)
        screen.blit(panel, (40, 860))
        times.append(time.perf_counter() - began)
    print(f"{statistics.median(times) * 1000:.2f}")


if __name__ == "__main__":
    {"start": start, "frame": frame}[sys.argv[1]]()
