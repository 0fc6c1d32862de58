"""The command line, also printing each query or setting that a step uses without declaring it.

Such a use is outside the step's fingerprint, so changing it would leave the step's tables stale.
"""

if __name__ == "__main__":
    import sys
    import threading

    from pipeline.commands import main
    from pipeline.engine import scheduler, warehouse

    run_step, get_sql_file = scheduler.run_step, warehouse.get_sql_file
    used_by_thread = {}

    def get_recorded_file(name):
        used_by_thread.setdefault(threading.get_ident(), set()).add(name)
        return get_sql_file(name)

    def run_audited_step(job, *arguments):
        step, settings = job.step, job.warehouse.settings
        declared = {file.name for file in (*step.outputs, *step.queries)}
        declared.update(*(query.variables for query in step.queries))
        declared.update(step.python.settings if step.python else ())
        used = used_by_thread[threading.get_ident()] = set()

        class RecordingSettings(dict):
            def __getitem__(self, name):
                used.add(name)
                return settings[name]

        job.warehouse.settings = RecordingSettings(settings)
        states = run_step(job, *arguments)
        job.warehouse.settings = settings
        undeclared = [name for name in used - declared if "queries/catalog/" not in name]
        sys.stdout.write(f"audited {step.name}; undeclared: {sorted(undeclared)}\n")
        return states

    scheduler.run_step, warehouse.get_sql_file = run_audited_step, get_recorded_file
    main()
