"""Who handed in what, and which rows of the worksheet are theirs."""
