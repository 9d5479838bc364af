"""One check file, loaded in this process, and the one way in which each of its jobs is run."""

import os
import pickle
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np

from claimbook.authoring.checks import Figure
from claimbook.freshness.draws import Draws
from claimbook.freshness.tracing import Trace
from claimbook.model.jobs import Call, Job
from claimbook.model.receipts import Cells, Measurement, Picture, Receipt, failure
from claimbook.model.redaction import Redactor
from claimbook.model.studies import Study
from claimbook.running import calling, drawing
from claimbook.running.explaining import explain
from claimbook.running.importing import Importer
from claimbook.running.measuring import measure
from claimbook.running.programs import run_program
from claimbook.running.scrambling import scrambled_copies
from claimbook.running.setup import Setup, passed_variables
from claimbook.running.tabulating import take_table

REHEARSALS = 10


class Session:
    """It takes the process over, so there is one for each.

    `first` is the first job that it will run. `scratch` is a folder that is removed even if a job is killed.
    """

    def __init__(self, first: Job, setup: Setup, scratch: Path) -> None:
        self.user_path, self.scratch = setup.user_path, scratch
        self.redact = Redactor(setup.root, passed_variables(setup.secrets))
        self.trace = Trace(setup.root)
        self.importer = Importer(self.trace, scratch)
        self.draws = Draws(None if first.entropy is None else f"{first.entropy}:{first.file}")
        self.module: ModuleType | None = None
        self.loading_seconds = 0.0
        self._generators: dict[tuple[Call, int], np.random.Generator] = {}
        self.before_drawing: Callable[[], None] = lambda: None
        self.on_exception: Callable[[BaseException], None] = lambda error: None

    def load(self, job: Job) -> Receipt | None:
        """Gives the job's receipt if its file cannot be loaded."""
        if not job.file:
            return None
        start = time.perf_counter()
        try:
            with self.trace.recording():
                self.module = calling.load_module(self.trace.root, job.file)
        except BaseException as error:
            return self._failure(job, error)
        self.loading_seconds = time.perf_counter() - start
        return None

    def prepare_for_copies(self, jobs: Sequence[Job]) -> None:
        """Does the engine's own work ahead, since a copy pays for each page of memory that it touches."""
        for job in jobs:
            if job.seed is not None and not job.study:
                self._generators[job.call, job.seed] = calling.generator(job.seed, job.call.check)
        # Python rewrites a function's code during its first calls.
        plain = jobs[0]._replace(call=Call(jobs[0].call.check))
        for _round in range(REHEARSALS):
            with self._data(plain), self.trace.recording():
                others, cells = take_table({"x": 0.0}, self.redact, wanted=False)
                measurements, _ = measure(others, (), self.redact)
            pickle.dumps(self._receipt(plain, measurements, [], cells, 0.0))

    def run(self, job: Job) -> Receipt:
        try:
            return self._run(job)
        except BaseException as error:
            return self._failure(job, error)

    def _run(self, job: Job) -> Receipt:
        start = time.perf_counter()
        cells = None
        if job.study:
            measurements, figures = self._study(job, job.study)
        else:
            measurements, figures, cells = self._call(job)
        return self._receipt(job, measurements, figures, cells, time.perf_counter() - start)

    def _receipt(
        self,
        job: Job,
        measurements: dict[str, Measurement],
        figures: list[Figure],
        cells: Cells | None,
        seconds: float,
    ) -> Receipt:
        # Taken before drawing, so that they are the same whether or not the figures are wanted.
        unseeded, versions = self.draws.unseeded, self.importer.versions()
        if figures and job.draw_figures:
            self.before_drawing()
            with self.trace.recording():
                pictures = tuple(drawing.draw(figure, self.redact) for figure in figures)
        else:
            pictures = tuple(Picture(self.redact(str(figure.caption))) for figure in figures)
        footprint = replace(self.trace.footprint(job.data), unseeded=unseeded)
        return Receipt(
            job, measurements, pictures, footprint, seconds, self.loading_seconds, versions, cells=cells
        )

    def _call(self, job: Job) -> tuple[dict[str, Measurement], list[Figure], Cells | None]:
        with self._data(job) as paths:
            if job.command:
                returned: object = run_program(job.command, paths, self.user_path, self.trace)
            else:
                returned = self._call_check(job, {}, paths)
        with self.trace.recording():
            others, cells = take_table(returned, self.redact, wanted=job.wants_cells)
            return *measure(others, job.units, self.redact), cells

    def _call_check(self, job: Job, inputs: dict[str, Any], paths: list[str]) -> object:
        assert self.module
        arguments = inputs | ({"data": paths} if paths else {})
        if calling.takes_rng(job):
            assert job.seed is not None
            ready = self._generators.pop((job.call, job.seed), None)
            arguments["rng"] = ready or calling.generator(job.seed, job.call.check)
        with self.trace.recording():
            return calling.call(self.module, job.call, arguments)

    @contextmanager
    def _data(self, job: Job) -> Iterator[list[str]]:
        """The paths that the job is handed."""
        paths = [os.path.expanduser(path) if path.startswith("~/") else path for path in job.call.data]
        if not job.call.scrambled:
            yield paths
            return
        with tempfile.TemporaryDirectory(dir=self.scratch) as folder:
            self.trace.ignore(Path(folder))
            yield scrambled_copies(paths, Path(folder))

    def _study(self, job: Job, study: Study) -> tuple[dict[str, Measurement], list[Figure]]:
        from claimbook.running.check_subject import CheckSubject
        from claimbook.running.studying import study_formula, study_subject

        assert job.seed is not None
        self.importer.requested.add("flint")
        # A stream apart from the one that the check itself may get.
        [rng] = calling.generator(job.seed, job.call.check).spawn(1)
        if study.formula:
            return study_formula(study, rng, self.redact), []

        def call(inputs: dict[str, Any]) -> object:
            with self._data(job) as paths:
                return self._call_check(job, inputs, paths)

        subject = CheckSubject(study, call, lambda: calling.takes_rng(job) or self.draws.unseeded)
        return study_subject(subject, study, rng, self.redact), subject.figures

    def _failure(self, job: Job, error: BaseException) -> Receipt:
        self.on_exception(error)
        footprint = replace(self.trace.footprint(job.data), unseeded=self.draws.unseeded)
        return failure(job, *explain(error, self.redact))._replace(footprint=footprint)
