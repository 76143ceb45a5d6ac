"""The general solvers that we measure against, each given the same 0/1 linear model.

Each has one thread. Only the solve call is timed, not the building of the model.
"""

import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import highspy
import pyscipopt
from ortools.sat.python import cp_model


@dataclass(frozen=True)
class Row:
    """From `least` to `most` of these variables are 1."""

    variables: Sequence[int]
    least: int
    most: int


@dataclass
class Model:
    """Variables numbered from 0. Either as many as possible are to be 1, or any solution does."""

    variables: int
    rows: list[Row] = field(default_factory=list)
    maximise: bool = False


@dataclass(frozen=True)
class Answer:
    peer: str
    ones: frozenset[int] | None  # The best solution that it found.
    upper_bound: int  # On the number of ones, when maximising.
    closed: bool  # The solution is optimal, or there is none.
    seconds: float

    @property
    def size(self) -> int:
        return len(self.ones or ())


Peer = Callable[[Model, float], Answer]


def timed(call: Callable[[], object]) -> float:
    began = time.process_time()
    call()
    return time.process_time() - began


def chosen(values: Sequence[float]) -> frozenset[int]:
    return frozenset(index for index, value in enumerate(values) if value > 0.5)


def whole_bound(model: Model, bound: float) -> int:
    return math.floor(bound + 1e-6) if 0 <= bound < model.variables else model.variables


def cp_sat(model: Model, seconds: float) -> Answer:
    """To maximise it gets the full linear relaxation, without which it is far slower."""
    built = cp_model.CpModel()
    variables = [built.NewBoolVar("") for _ in range(model.variables)]
    for row in model.rows:
        terms = [variables[index] for index in row.variables]
        if (row.least, row.most) == (0, 1):
            built.AddAtMostOne(terms)
        else:
            built.AddLinearConstraint(cp_model.LinearExpr.Sum(terms), row.least, row.most)
    solver = cp_model.CpSolver()
    solver.parameters.num_search_workers = 1
    solver.parameters.max_time_in_seconds = seconds
    if model.maximise:
        built.Maximize(sum(variables))
        solver.parameters.linearization_level = 2
    elapsed = timed(lambda: solver.Solve(built))
    status = solver.ResponseProto().status
    found = status in (cp_model.OPTIMAL, cp_model.FEASIBLE)
    ones = chosen([solver.Value(each) for each in variables]) if found else None
    bound = whole_bound(model, solver.BestObjectiveBound() if found else math.inf)
    return Answer("CP-SAT", ones, bound, status in (cp_model.OPTIMAL, cp_model.INFEASIBLE), elapsed)


def scip(model: Model, seconds: float) -> Answer:
    built = pyscipopt.Model()
    built.hideOutput()
    built.setParam("limits/time", seconds)
    variables = [built.addVar(vtype="B", obj=int(model.maximise)) for _ in range(model.variables)]
    built.setMaximize()
    for row in model.rows:
        total = pyscipopt.quicksum(variables[index] for index in row.variables)
        built.addCons(pyscipopt.ExprCons(total, row.least or None, row.most))
    elapsed = timed(built.optimize)
    ones = chosen([built.getVal(each) for each in variables]) if built.getNSols() else None
    closed = built.getStatus() in ("optimal", "infeasible")
    return Answer("SCIP", ones, whole_bound(model, built.getDualbound()), closed, elapsed)


def highs(model: Model, seconds: float) -> Answer:
    built = highspy.Highs()
    built.silent()
    built.setOptionValue("threads", 1)
    built.setOptionValue("time_limit", float(seconds))
    for _ in range(model.variables):
        built.addBinary(obj=int(model.maximise))
    built.changeObjectiveSense(highspy.ObjSense.kMaximize)
    for row in model.rows:
        count = len(row.variables)
        built.addRow(row.least or -math.inf, row.most, count, list(row.variables), [1] * count)
    elapsed = timed(built.run)
    solution, statuses = built.getSolution(), highspy.HighsModelStatus
    ones = chosen(solution.col_value) if solution.value_valid else None
    closed = built.getModelStatus() in (statuses.kOptimal, statuses.kInfeasible)
    bound = whole_bound(model, built.getInfo().mip_dual_bound if ones else math.inf)
    return Answer("HiGHS", ones, bound, closed, elapsed)


PEERS: tuple[Peer, ...] = (cp_sat, highs, scip)


def fastest(model: Model, seconds: float, peers: Sequence[Peer] = PEERS) -> Answer:
    """The answer of the peer that closes the model soonest, or else of the one that comes nearest.

    A later peer gets only as long as the fastest so far took.
    """
    answers: list[Answer] = []
    for peer in peers:
        limit = min([seconds, *(answer.seconds for answer in answers if answer.closed)])
        answers.append(peer(model, limit))
    if closed := [answer for answer in answers if answer.closed]:
        return min(closed, key=lambda answer: answer.seconds)
    return min(answers, key=lambda answer: answer.upper_bound - answer.size)
