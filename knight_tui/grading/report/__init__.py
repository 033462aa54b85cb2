"""The folder of --report, with the lecturer's decisions and a page of feedback for each student."""
