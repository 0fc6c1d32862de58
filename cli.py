"""Run topicatlas from a checkout: `python cli.py --help`."""

if __name__ == "__main__":
    import signal

    # Until `main` installs its handler, SIGINT needs no cleanup and must print no traceback.
    if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    from pipeline.commands import main

    main()
