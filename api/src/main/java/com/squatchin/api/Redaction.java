package com.squatchin.api;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.AsyncAppenderBase;
import ch.qos.logback.core.Layout;
import ch.qos.logback.core.LayoutBase;
import ch.qos.logback.core.OutputStreamAppender;
import ch.qos.logback.core.encoder.LayoutWrappingEncoder;
import ch.qos.logback.core.spi.AppenderAttachable;
import java.util.regex.Pattern;
import org.slf4j.LoggerFactory;

/**
 * The log's last line of defence. The service logs no credential, address or position on purpose, but a library's
 * message may quote one. It works on finished lines, on the log's own thread, and leaves JSON valid.
 */
final class Redaction extends LayoutBase<ILoggingEvent> {
    /** Each value stops at a quote or a backslash, so that it never takes the end of a JSON string with it. */
    private static final Pattern NAMED = Pattern.compile("""
            (?ix) ( bearer\\s
                  | (?: password | secret | token | ticket | grant | api.key | (?:join|entry|sign).?code | latitude | longitude )
                    (?: \\\\? ["'] )? \\s? [=:] \\s? (?: \\\\? ["'] )? )
            (?: (?<=["']) [^"'\\\\,}\\n] [^"'\\\\\\n]*+ | [^\\s"'\\\\&,;)}\\]]++ )
            """);

    private static final Pattern RECOGNISABLE = Pattern.compile(String.join(
            "|",
            "eyJ[\\w-]*+\\.[\\w.-]++", // A JWS
            "(?<=://)[^\\s/@\"\\\\]++(?=@)", // A URL's user and password
            "sq_(?:client|server|developer)_[\\w-]++", // An API key
            "(?<![\\w\\\\-])[\\w-]{64,}+", // An access token, a refresh token or a guest's secret
            "(?<=Detail: )[^\\n\"\\\\]++", // PostgreSQL quotes the row that broke a constraint
            "(?<![\\w.+\\\\-])[\\w.+-]++@[\\w-]++\\.[\\w.-]++")); // An email address

    private final Layout<ILoggingEvent> layout;

    private Redaction(Layout<ILoggingEvent> layout) {
        this.layout = layout;
    }

    /** Covers every place that the log is configured to go to. */
    static void install() {
        cover((Logger) LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME));
    }

    private static void cover(AppenderAttachable<ILoggingEvent> source) {
        source.iteratorForAppenders().forEachRemaining(appender -> {
            if (appender instanceof AsyncAppenderBase<ILoggingEvent> queue) {
                cover(queue);
            } else if (appender instanceof OutputStreamAppender<ILoggingEvent> output
                    && output.getEncoder() instanceof LayoutWrappingEncoder<ILoggingEvent> encoder) {
                encoder.setLayout(new Redaction(encoder.getLayout()));
            }
        });
    }

    @Override
    public String doLayout(ILoggingEvent event) {
        return redact(layout.doLayout(event));
    }

    static String redact(String line) {
        return RECOGNISABLE
                .matcher(NAMED.matcher(line).replaceAll("$1[redacted]"))
                .replaceAll("[redacted]");
    }
}
