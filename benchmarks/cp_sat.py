"""The puzzle solver's peer: the same question put to OR-Tools, as a circuit, with one worker."""

from ortools.sat.python import cp_model

from knight_tui.solver import Problem

_OUTCOMES = {cp_model.OPTIMAL: "found", cp_model.INFEASIBLE: "impossible"}


def settle(problem: Problem, seconds: float) -> tuple[float, str]:
    """The time spent solving, without building the model, and the outcome."""
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.max_time_in_seconds = seconds
    outcome = _OUTCOMES.get(solver.solve(_model(problem)), "gave_up")
    return solver.wall_time, outcome


def _model(problem: Problem) -> cp_model.CpModel:
    shape, fixed, model = problem.shape, problem.fixed_steps, cp_model.CpModel()
    node = {square: number for number, square in enumerate(shape.squares())}
    moves = {
        (one, other): model.new_bool_var("") for one in node for other in shape.neighbours(one)
    }
    arcs = [(node[one], node[other], is_made) for (one, other), is_made in moves.items()]
    if not problem.closed:  # a further node leads from the end back to the start
        starts = [fixed[1]] if 1 in fixed else node
        ends = [fixed[shape.area]] if shape.area in fixed else node
        arcs += [(shape.area, node[square], model.new_bool_var("")) for square in starts]
        arcs += [(node[square], shape.area, model.new_bool_var("")) for square in ends]
    model.add_circuit(arcs)
    if problem.closed and {1, shape.area} <= fixed.keys():
        model.add(moves.get((fixed[shape.area], fixed[1]), 0) == 1)
    for step in fixed:
        if step + 1 in fixed:
            model.add(moves.get((fixed[step], fixed[step + 1]), 0) == 1)
    if problem.clues:  # the generator makes no closed tour with clues
        number = {square: model.new_int_var(1, shape.area, "") for square in node}
        for step, square in fixed.items():
            model.add(number[square] == step)
        for (one, other), is_made in moves.items():
            model.add(number[other] == number[one] + 1).only_enforce_if(is_made)
    # A square with no move is in no arc, so the circuit alone would leave it out.
    model.add(all(any(True for _ in shape.neighbours(square)) for square in node))
    return model
