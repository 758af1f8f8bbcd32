"""Open a bare window with SDL's renderer, show one frame, and print the peak memory in MiB."""

import resource

import pygame
from pygame._sdl2.video import Renderer

if __name__ == "__main__":
    pygame.display.init()
    renderer = Renderer(pygame.Window("floor", (1280, 720)), accelerated=1)
    renderer.clear()
    renderer.present()
    print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)
