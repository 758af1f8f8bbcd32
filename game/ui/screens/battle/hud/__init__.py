"""The pieces that show a battle's state over the stage. None of them takes a decision."""
