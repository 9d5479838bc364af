"""One check file, loaded in this process, and the one way in which each of its jobs is run."""

import time
from collections.abc import Callable
from types import ModuleType
from typing import Any

from claimbook.authoring.checks import Figure
from claimbook.freshness.draws import Draws
from claimbook.freshness.tracing import Trace
from claimbook.model.jobs import Job
from claimbook.model.receipts import Measurement, Picture, Receipt, failure
from claimbook.model.redaction import Redactor
from claimbook.model.studies import Study
from claimbook.running import calling, drawing
from claimbook.running.explaining import explain
from claimbook.running.importing import Importer
from claimbook.running.measuring import measure


class Session:
    """It takes the process over, so there is one for each. `first` is the first job that it will run."""

    def __init__(self, first: Job, redact: Redactor) -> None:
        self.redact = redact
        self.trace = Trace(redact.root)
        self.importer = Importer(self.trace)
        self.draws = Draws(None if first.entropy is None else f"{first.entropy}:{first.file}")
        self.module: ModuleType | None = None
        self.loading_seconds = 0.0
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

    def run(self, job: Job) -> Receipt:
        try:
            return self._run(job)
        except BaseException as error:
            return self._failure(job, error)

    def _run(self, job: Job) -> Receipt:
        start = time.perf_counter()
        measurements, figures = self._study(job, job.study) if job.study else self._call(job)
        seconds = time.perf_counter() - start
        # Taken before drawing, so that they are the same whether or not the figures are wanted.
        unseeded, versions = self.draws.unseeded, self.importer.versions()
        if figures and job.draw_figures:
            self.before_drawing()
            with self.trace.recording():
                pictures = tuple(drawing.draw(figure, self.redact) for figure in figures)
        else:
            pictures = tuple(Picture(self.redact(str(figure.caption))) for figure in figures)
        footprint = self.trace.footprint(job.data)._replace(unseeded=unseeded)
        return Receipt(job, measurements, pictures, footprint, seconds, self.loading_seconds, versions)

    def _call(self, job: Job) -> tuple[dict[str, Measurement], list[Figure]]:
        assert self.module
        with self.trace.recording():
            return measure(calling.call(self.module, job), job.units, self.redact)

    def _study(self, job: Job, study: Study) -> tuple[dict[str, Measurement], list[Figure]]:
        from claimbook.running.check_subject import CheckSubject
        from claimbook.running.studying import study_formula, study_subject

        assert job.seed is not None
        # A stream apart from the one that the check itself may get.
        [rng] = calling.generator(job.seed, job.call.check).spawn(1)
        if study.formula:
            return study_formula(study, rng, self.redact), []

        def call(inputs: dict[str, Any]) -> object:
            assert self.module
            with self.trace.recording():
                return calling.call(self.module, job, inputs)

        subject = CheckSubject(study, call, lambda: calling.takes_rng(job) or self.draws.unseeded)
        return study_subject(subject, study, rng, self.redact), subject.figures

    def _failure(self, job: Job, error: BaseException) -> Receipt:
        self.on_exception(error)
        footprint = self.trace.footprint(job.data)._replace(unseeded=self.draws.unseeded)
        return failure(job, *explain(error, self.redact))._replace(footprint=footprint)
