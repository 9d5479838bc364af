"""Runs jobs and gives back receipts. Knows nothing of records or of what a claim expects.

runner (pool)  ->  one supervisor a core  ->  one host a batch  ->  the job, in the host or in a fork of it
"""
