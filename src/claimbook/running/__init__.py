"""Runs jobs and gives back receipts. Knows nothing of records or of what a claim expects.

the runner's pool  ->  one worker a core  ->  one host a batch  ->  one process a job
"""
