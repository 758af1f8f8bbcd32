"""Open a bare window with SDL's renderer, show one frame, and print the peak memory in MiB.

Given a height, the window is of that size and shows a texture, for which the driver compiles a shader.
"""

import resource
import sys

import pygame
from pygame._sdl2.video import Renderer, Texture

if __name__ == "__main__":
    pygame.display.init()
    height = int(sys.argv[1]) if sys.argv[1:] else 720
    renderer = Renderer(pygame.Window("floor", (height * 16 // 9, height)), accelerated=1)
    renderer.clear()
    if sys.argv[1:]:
        Texture.from_surface(renderer, pygame.Surface((1, 1))).draw()
    renderer.present()
    print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)
