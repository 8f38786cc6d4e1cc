package com.squatchin.api.cli;

import com.squatchin.api.Service;
import com.squatchin.api.Settings;
import java.time.Clock;
import picocli.CommandLine.Command;

@Command(
        name = "server",
        description = "Run the service against a PostgreSQL and a Temporal of your own. Run migrate first.",
        footerHeading = "%nEnvironment:%n",
        footer = {
            "  SQUATCHIN_DATABASE_URL        postgresql://user:password@host:port/database",
            "  SQUATCHIN_DATABASE_POOL_SIZE  Connections to it",
            "  SQUATCHIN_MASTER_KEY          32 random bytes in base64",
            "  SQUATCHIN_TEMPORAL_ADDRESS    host:port of Temporal",
            "  SQUATCHIN_TEMPORAL_NAMESPACE  Its namespace",
            "  SQUATCHIN_TEMPORAL_UI_URL     Its web UI, for links",
            "  SQUATCHIN_HOST                Address to listen on",
            "  SQUATCHIN_PORT                Port of the API",
            "  SQUATCHIN_ADMIN_PORT          Port of health checks and metrics",
            "  SQUATCHIN_RATE_LIMIT_SCALE    Multiplies every rate limit",
            "  SQUATCHIN_LOG_FILE            Log there instead of to the terminal"
        })
final class ServerCommand extends Narrated {
    @Override
    public Integer call() throws InterruptedException {
        Service service = Service.start(new Settings(System.getenv()), Clock.systemUTC());
        Runtime.getRuntime().addShutdownHook(new Thread(service::close));
        say("Serving on " + service.url());
        return serveUntilSignalled();
    }
}
