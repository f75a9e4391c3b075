"""The parts of `App`: its timers and jobs, the focus, the cards in motion and the saver."""
