"""The battle screen: the stage, the HUD, the command menu and the scene that joins them."""
