import click


@click.command("serve")
@click.option("--port", type=click.IntRange(0, 65535), default=8642, show_default=True, help="0 takes any free port.")
@click.option("--no-browser", is_flag=True, help="Print the address, but don't open it.")
def command(port: int, no_browser: bool) -> None:
    """Study in your browser. The page is served to this computer alone."""
    from contextlib import suppress
    from threading import Thread
    from webbrowser import open as open_browser

    with suppress(KeyboardInterrupt):
        from quizgen.web.server import listen, serve

        with listen(port) as listener:
            address = "http://{}:{}/".format(*listener.getsockname())
            click.echo(f"quizgen is at {address} (Ctrl-C stops it)")
            if not no_browser:
                # Some browsers don't return until they are closed.
                Thread(target=open_browser, args=[address], daemon=True).start()
            serve(listener)
