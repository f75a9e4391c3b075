"""What the table can be used for. They stack: practice over a review over play."""
