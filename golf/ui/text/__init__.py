"""Cards, scores and refusals as whole sentences."""
