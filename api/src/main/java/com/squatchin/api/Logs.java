package com.squatchin.api;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.spi.ILoggingEvent;
import com.codahale.metrics.MetricRegistry;
import com.fasterxml.jackson.databind.node.TextNode;
import io.dropwizard.logging.common.AbstractAppenderFactory;
import io.dropwizard.logging.common.ConsoleAppenderFactory;
import io.dropwizard.logging.common.DefaultLoggingFactory;
import io.dropwizard.logging.common.FileAppenderFactory;
import java.util.List;
import java.util.Map;

/** Where the log goes, and how much of it. */
public final class Logs {
    private Logs() {}

    public static void configure(Settings settings) {
        AbstractAppenderFactory<ILoggingEvent> appender =
                settings.logFile().map(Logs::file).orElseGet(ConsoleAppenderFactory::new);
        DefaultLoggingFactory logging = new DefaultLoggingFactory();
        logging.setLevel(Level.WARN.toString());
        logging.setLoggers(Map.of(
                "com.squatchin", TextNode.valueOf(settings.text("LOG_LEVEL").orElse("INFO"))));
        logging.setAppenders(List.of(appender));
        logging.configure(new MetricRegistry(), "squatchin");
    }

    private static AbstractAppenderFactory<ILoggingEvent> file(String name) {
        FileAppenderFactory<ILoggingEvent> file = new FileAppenderFactory<>();
        file.setCurrentLogFilename(name);
        file.setArchive(false);
        return file;
    }
}
